<services>
  <service classname="org.example.Gauge" provides="com.stencyl.Extension"/>
</services>
